/** Paints the arcade's pictures ahead of time, into {@code assets/arcade}. Internal: may change in any release. */
@NullMarked
package baize.arcade.art;

import org.jspecify.annotations.NullMarked;
