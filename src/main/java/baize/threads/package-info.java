/** Threads for work in the background. Internal: may change in any release. */
@NullMarked
package baize.threads;

import org.jspecify.annotations.NullMarked;
