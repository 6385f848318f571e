/** Lining up a shot: the mouse and keys, ball in hand, and the guide drawn on the table. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.stroke;

import org.jspecify.annotations.NullMarked;
