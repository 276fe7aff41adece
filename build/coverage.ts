// Writes docs/coverage.md from the vocabulary's tables.

import { writeFileSync } from 'node:fs';
import { COVERAGE_FILE, coveragePage } from './coverage-page.ts';

writeFileSync(COVERAGE_FILE, coveragePage());
