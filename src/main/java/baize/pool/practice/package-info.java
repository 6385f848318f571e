/** Practice: the course of lessons, players' own drills, the ghost, racks and saved layouts. Internal: may change in any release. */
@NullMarked
package baize.pool.practice;

import org.jspecify.annotations.NullMarked;
