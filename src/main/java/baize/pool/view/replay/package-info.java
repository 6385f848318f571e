/** Watching a match. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.replay;

import org.jspecify.annotations.NullMarked;
