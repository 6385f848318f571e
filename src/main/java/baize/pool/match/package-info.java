/** What every game shares: the match, its moves and players, the referee and the file. It names no game. Internal: may change in any release. */
@NullMarked
package baize.pool.match;

import org.jspecify.annotations.NullMarked;
