uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraPosition;

in vec3 inPosition;

out vec3 vRay;
// From the eye, in the ball's radii.
flat out vec3 vCentre;

// The mesh is a unit sphere, and only a cover for the true one: this much larger, it leaves room for a smooth edge.
const float CLEARANCE = 1.25;

void main() {
    vec3 world = (g_WorldMatrix * vec4(inPosition * CLEARANCE, 1.0)).xyz;
    vRay = world - g_CameraPosition;
    vCentre = (g_WorldMatrix[3].xyz - g_CameraPosition) / length(g_WorldMatrix[0].xyz);
    gl_Position = g_ViewProjectionMatrix * vec4(world, 1.0);
}
