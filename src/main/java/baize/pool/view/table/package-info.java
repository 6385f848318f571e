/** The table in the scene graph, and the control that runs a shot on it. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.table;

import org.jspecify.annotations.NullMarked;
