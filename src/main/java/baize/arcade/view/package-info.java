/** The slingshot game on screen, drawn afresh each frame from its round. Internal: may change in any release. */
@NullMarked
package baize.arcade.view;

import org.jspecify.annotations.NullMarked;
