/** The panels round the table. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.hud;

import org.jspecify.annotations.NullMarked;
