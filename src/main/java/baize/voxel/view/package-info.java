/** The landscape on screen: the walking mode, its scenery and its controls. Internal: may change in any release. */
@NullMarked
package baize.voxel.view;

import org.jspecify.annotations.NullMarked;
