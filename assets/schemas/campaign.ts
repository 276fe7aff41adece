// The JSON Schema of campaign.yaml. Its descriptions are the manual's, so that the two cannot drift apart.

import page from '../../docs/writing-campaigns.md?raw';
import { campaignFields, PLIGHTS } from '../../sim/campaign/squadron/plan.ts';
import { describeFields, type JsonSchema, jsonSchemaOf } from './json-schema.ts';
import { fieldsInManual } from './manual.ts';

export function campaignJsonSchema(): JsonSchema {
  const root = jsonSchemaOf(campaignFields, 'A Mayday campaign');
  const under = (heading: string): Record<string, string> => fieldsInManual(page, heading);
  describeFields(root, '', under('The top level'));
  describeFields(root, 'roster.*', under('Pilots'));
  for (const flown of ['missions.*', ...PLIGHTS.map((plight) => `rescues.${plight}`)]) {
    describeFields(root, flown, { ...under('Missions'), ...under('Rescues') });
    for (const outcome of ['won', 'lost', 'always'])
      describeFields(root, `${flown}.${outcome}.*`, under('Effects'));
  }
  return root;
}
