/** Draws the arcade's skies, pieces and panels, for play and for the editor alike. Internal: may change in any release. */
@NullMarked
package baize.arcade.view.paint;

import org.jspecify.annotations.NullMarked;
