/** The room server, which alone judges. Internal: may change in any release. */
@NullMarked
package baize.pool.online.server;

import org.jspecify.annotations.NullMarked;
