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

// Enough for the flat faces of a round mesh to clear the sphere.
const float CLEARANCE = 1.1;

void main() {
    vec3 centre = g_WorldMatrix[3].xyz;
    vPixel = 2.0 * distance(centre, g_CameraPosition) / (g_ProjectionMatrix[1][1] * g_Resolution.y);
    #ifdef SQUARE
        vec3 toEye = g_CameraPosition - centre;
        float radius = m_Radius * length(g_WorldMatrix[0].xyz);
        // Close to, a sphere's outline is wider than its middle.
        float wider = inversesqrt(max(1.0 - radius * radius / dot(toEye, toEye), 0.01));
        vec3 screenRight = vec3(g_ViewProjectionMatrix[0].x, g_ViewProjectionMatrix[1].x, g_ViewProjectionMatrix[2].x);
        vec3 up = normalize(cross(toEye, screenRight));
        vec3 right = normalize(cross(up, toEye));
        vec3 world = centre + (sign(inPosition.x) * right + sign(inPosition.y) * up) * (radius * wider + vPixel);
    #else
        vec3 world = centre + mat3(g_WorldMatrix) * inPosition * (CLEARANCE + vPixel / m_Radius);
    #endif
    vRay = world - g_CameraPosition;
    gl_Position = g_ViewProjectionMatrix * vec4(world, 1.0);
}
