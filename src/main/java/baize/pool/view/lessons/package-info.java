/** The list of lessons, the card beside one, the ghost, and making a drill. Internal: may change in any release. */
@NullMarked
package baize.pool.view.lessons;

import org.jspecify.annotations.NullMarked;
