/** Pool in the window: the table, the camera, the input and the HUD. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view;

import org.jspecify.annotations.NullMarked;
