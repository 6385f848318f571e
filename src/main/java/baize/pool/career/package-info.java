/** Profiles and what they have played: ratings, statistics, the ladder, tournaments and trophies. Internal: may change in any release. */
@NullMarked
package baize.pool.career;

import org.jspecify.annotations.NullMarked;
