/** One definition a game, and the list of them that feeds the menus and commands. Internal: may change in any release. */
@NullMarked
package baize.pool.games;

import org.jspecify.annotations.NullMarked;
