/** Generates the bundled furniture, textures and ball numbers ahead of time. Internal: may change in any release. */
@NullMarked
package baize.workshop;

import org.jspecify.annotations.NullMarked;
