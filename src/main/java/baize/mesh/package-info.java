/** Triangle meshes, the six primitives and a few modelling tools. Internal: may change in any release. */
@NullMarked
package baize.mesh;

import org.jspecify.annotations.NullMarked;
