/** The level editor. Internal: may change in any release. */
@NullMarked
package baize.arcade.view.editor;

import org.jspecify.annotations.NullMarked;
