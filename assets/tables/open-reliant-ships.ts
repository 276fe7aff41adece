/** What OpenReliant's mods call each of the original's ship types, from type 0. */
export const OPEN_RELIANT_SHIPS: readonly string[] = `
  predator naginata grendel crusader coyote mirage tempest patriot wolverine reaper shroud phoenix reliant
  yamato alsace kestrel falco victorious endeavour mitchell bremen arc_ship ulysses sai nanny galahad hades
  mule lonestar limpet_car prowler ripper lueneburg mammoth intruder sentry goodwill stork sky_hawk haidar
  karak salin azan sabre lagg kamov saracen salamander scimitar basilisk kossac yao ramases kozlov morzov
  badanov pukov xia riza cyclops kurgan sharov gurevich berijev kirov loki kalan_shuttle saladin darkreign
  stalag antanov kronstadt boridin troop_car torpedo ulysses_back ulysses_fin escape_pod debris debris_1
  debris_2 debris_3 debris_4 debris_5 debris_6 debris_7 debris_8 debris_9 crewman crewman_1 crewman_2
  crewman_3 russian_torpedo mammoth_back baxter neptune_hi triton_hi uranus_hi saturn_hi titan_hi jupiter_hi
  europa_hi ganymede_hi io_hi calisto_hi venus_hi earth kronstadt_wreck planet_placeholder_4 proto_gate
  advanced_gate proximity_mine black_box satellite mammoth_wreck_front mammoth_wreck_back proto_gate_panel
  badanov_wreck_back badanov_wreck_front kurgan_wreck krasnaya asteroid_1 asteroid_2 asteroid_3 asteroid_4
  asteroid_5 asteroid_6 asteroid_7 research_station latov gurevich_wreck_back training_hoop czar_docked
  turret_asteroid_1 turret_asteroid_2 turret_asteroid_3 turret_asteroid_4 turret_asteroid_5
  turret_asteroid_6 turret_asteroid_7 powerup_random dm_beacon_gate dm_beacon pukov_wreck_back
  other_escape_pod cargo_pod other_cargo_pod grazer_gun_sat archer_missile_sat kafelnikof reliant_wreck_back
  stalag_doors stalag_duct_cover yakob_shuttle krasny varyag other_ramases fort_carter koenig washington
  other_mitchell ufelsky kresta krasnaya_left_arm krasnaya_right_arm rogue_base kronstadt_arm
  boridin_gun_dome boridin_breakaway darkreign_wreck_hat yamato_wreck_back maintenance_droid
  maintenance_astronaut rogue_base_wreck_top tank training_target zakov shell rock_chunk rock_chunk_tiny_1
  rock_chunk_tiny_2 rock_chunk_tiny_3 rock_chunk_tiny_4 latov_wreck_1 latov_wreck_2 czar zakov_wreck_back
  sharov_wreck_back limpet_pod stalag_wreck_1 stalag_wreck_2 saladin_wreck gegarin krelov kiev
  kiev_wreck_back baxter_wreck_top victorious_wreck_front mitchell_wreck_back fort_bear fort_sherman
  neptune_lo triton_lo uranus_lo saturn_lo titan_lo jupiter_lo europa_lo ganymede_lo io_lo calisto_lo
  venus_lo yamato_hangar yamato_landing_bay reliant_hangar comms_relay saladin_link varyag_wreck_front
  churchill bokov bulatov shinnik kovtun late_escape_pod other_late_escape_pod fuel_pod yevstafiy
  mammoth_gulliver mammoth_santa_maria mammoth_rosario mammoth_larsons_pride mammoth_brittania
  mammoth_sierra_madre mammoth_mayan_gold mammoth_dawn_chorus mammoth_calysto mammoth_sundown mammoth_krenna
  mammoth_seabound mammoth_crimson_sky asteroid_with_hole_1 asteroid_with_hole_2 asteroid_with_hole_3
  asteroid_with_hole_4 t_predator t_naginata t_grendel t_crusader t_coyote t_mirage t_tempest t_patriot
  t_wolverine t_reaper t_shroud t_phoenix
`
  .trim()
  .split(/\s+/);
