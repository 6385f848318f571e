/** The Lemur style and the widgets that all modes share. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.ui;

import org.jspecify.annotations.NullMarked;
