/** Versioned JSON files in the user's folder, written atomically. Internal: may change in any release. */
@NullMarked
package baize.store;

import org.jspecify.annotations.NullMarked;
