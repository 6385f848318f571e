/**
 * Reads glTF 2 and GLB into the meshes and materials of an OBJ model. The engine's loader decodes each primitive, once
 * it has been checked. Nodes, materials and paths are followed here, since that loader loses the mirror and shear of a
 * matrix and trusts whatever a file says. Internal: may change in any release.
 */
@NullMarked
package baize.gltf;

import org.jspecify.annotations.NullMarked;
