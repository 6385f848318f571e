/** Paints the arcade's pictures ahead of time, into {@code assets/Arcade}. Internal: may change in any release. */
@NullMarked
package baize.arcade.art;

import org.jspecify.annotations.NullMarked;
