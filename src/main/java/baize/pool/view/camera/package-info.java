/** The camera at the table: the player's views, and the ways to show a shot. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.camera;

import org.jspecify.annotations.NullMarked;
