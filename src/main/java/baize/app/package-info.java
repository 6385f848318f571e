/** The application: its window, menus and the switching of modes. Internal: may change in any release. */
@NullMarked
package baize.app;

import org.jspecify.annotations.NullMarked;
