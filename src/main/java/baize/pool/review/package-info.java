/**
 * The coach's review of a match: the chance of winning at every shot, each player's accuracy, and what each shot cost
 * and why. Internal: may change in any release.
 */
@NullMarked
package baize.pool.review;

import org.jspecify.annotations.NullMarked;
