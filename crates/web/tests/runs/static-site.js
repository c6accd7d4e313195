// The tests that CI runs against the static site, which differs only in how it reaches the engine.

import "../browser/addresses.test.js";
import "../browser/engine.test.js";
import "../browser/entering.test.js";
import "../browser/learning.test.js";
import "../browser/offline.test.js";
import "../browser/picture.test.js";
import "../browser/play.test.js";
import "../browser/variants.test.js";
