import { storedFormats } from './support/stored-formats.js';
import { testUpgradesFrom } from './support/test-upgrades.js';

testUpgradesFrom(storedFormats().slice(1));
