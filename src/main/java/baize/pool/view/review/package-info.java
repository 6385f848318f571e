/** The coach's review of a match, on the screen. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.review;

import org.jspecify.annotations.NullMarked;
