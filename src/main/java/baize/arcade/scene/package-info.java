/** Scene and level files: JSON plus pictures, read into a sprite world. Internal: may change in any release. */
@NullMarked
package baize.arcade.scene;

import org.jspecify.annotations.NullMarked;
