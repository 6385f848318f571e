/** Pool's keys, and the scales and steps by which they set things. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.controls;

import org.jspecify.annotations.NullMarked;
