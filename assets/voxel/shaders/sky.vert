#import "voxel/shaders/air.glsllib"

uniform mat4 g_ViewMatrix;
uniform mat4 g_ProjectionMatrix;
uniform float g_Time;

// A direction.
in vec3 inPosition;

out vec3 sky;
out vec3 direction;
out vec2 onClouds;
out float cloudiness;

// Textures a second.
const float WIND = 0.0005;

void main() {
    gl_Position = (g_ProjectionMatrix * vec4(mat3(g_ViewMatrix) * (inPosition * TURNED), 1.0)).xyww;

    sky = air(inPosition);
    direction = inPosition;

    onClouds = inPosition.xz / (abs(inPosition.y) + 0.2) * vec2(0.13, 0.18) + vec2(0.5 + g_Time * WIND, 0.5);
    // Clouds keep clear of the horizon, where fogged hills would stand out against them.
    cloudiness = 0.85 * smoothstep(0.18, 0.42, inPosition.y);
}
