# A rookie who turns as hard as an ace.
like: rookie
steering: ace
