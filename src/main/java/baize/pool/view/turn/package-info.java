/** The flow of play: whose move it is, the aim, the hint, and the words for what happened. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.turn;

import org.jspecify.annotations.NullMarked;
