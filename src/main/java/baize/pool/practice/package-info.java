/** Practice: the layouts that a player saves, and drills that score an attempt. Internal: may change in any release. */
@NullMarked
package baize.pool.practice;

import org.jspecify.annotations.NullMarked;
