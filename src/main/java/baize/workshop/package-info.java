/** Generates the bundled furniture and textures ahead of time. Internal: may change in any release. */
@NullMarked
package baize.workshop;

import org.jspecify.annotations.NullMarked;
