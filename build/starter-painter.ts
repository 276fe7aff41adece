// Started by `starter.ts` with the names of some families, whose files it sends back.
import { familyMembers } from '../assets/starter/index.ts';

process.send?.(process.argv.slice(2).flatMap(familyMembers));
