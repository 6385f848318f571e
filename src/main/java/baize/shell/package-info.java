/** What a mode gets from the application: keys, pointer, settings, camera. Internal: may change in any release. */
@NullMarked
package baize.shell;

import org.jspecify.annotations.NullMarked;
