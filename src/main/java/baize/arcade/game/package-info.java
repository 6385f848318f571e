/** The slingshot game without its window: levels, a round's rules and saved progress. Internal: may change in any release. */
@NullMarked
package baize.arcade.game;

import org.jspecify.annotations.NullMarked;
