/** What a game is, and the terms that its rules are written in: positions, calls and verdicts. It names no game. Internal: may change in any release. */
@NullMarked
package baize.pool.rules;

import org.jspecify.annotations.NullMarked;
