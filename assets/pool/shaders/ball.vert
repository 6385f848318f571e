uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewProjectionMatrix;
uniform mat4 g_ProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform vec2 g_Resolution;
uniform float m_Radius;

in vec3 inPosition;

out vec3 vRay;
// Metres that one pixel covers at the ball.
flat out float vPixel;

// Enough for the flat faces of the coarsest mesh to clear the sphere.
const float CLEARANCE = 1.1;

void main() {
    vec3 centre = g_WorldMatrix[3].xyz;
    vPixel = 2.0 * distance(centre, g_CameraPosition) / (g_ProjectionMatrix[1][1] * g_Resolution.y);
    vec3 world = centre + mat3(g_WorldMatrix) * inPosition * (CLEARANCE + vPixel / m_Radius);
    vRay = world - g_CameraPosition;
    gl_Position = g_ViewProjectionMatrix * vec4(world, 1.0);
}
