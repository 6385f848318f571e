/** The hall editor: its panels, and the handles drawn over the view. Internal: may change in any release. */
@NullMarked
package baize.hall.editor;

import org.jspecify.annotations.NullMarked;
