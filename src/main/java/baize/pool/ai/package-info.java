/**
 * The computer opponent and the coach: a search for shots with the real simulator, under the planner's own stroke
 * error. Internal: may change in any release.
 */
@NullMarked
package baize.pool.ai;

import org.jspecify.annotations.NullMarked;
