/** Finds the strike behind a shot that a camera tracked. Internal: only {@code baize fit} is promised to stay. */
@NullMarked
package baize.pool.fit;

import org.jspecify.annotations.NullMarked;
