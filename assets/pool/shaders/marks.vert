#import "hall/shaders/lights.glsllib"

uniform mat4 g_ViewProjectionMatrix;
uniform mat4 g_ProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform vec2 g_Resolution;

// The mark's centre.
in vec3 inPosition;
// Which corner this is, across and along; 1 for an ellipse and 0 for a line; the width of its soft edge.
in vec4 inTexCoord;
// From the centre to its side, and to its end.
in vec4 inTexCoord2;
in vec4 inColor;

// Where the point is in an outline of radius 1, and the width of the soft edge.
out vec3 vOutline;
out vec4 vColour;

// Metres. Seen edge on, a pixel would cover the whole table.
const float WIDEST_PIXEL = 0.03;

void main() {
    vec3 toEye = g_CameraPosition - inPosition;
    float pixel = 2.0 * dot(toEye, toEye) / (g_ProjectionMatrix[1][1] * g_Resolution.y * max(toEye.y, 0.01));
    vec2 halfSize = vec2(length(inTexCoord2.xy), length(inTexCoord2.zw));
    vec2 margin = (0.5 * inTexCoord.w + 0.7 * min(pixel, WIDEST_PIXEL) / halfSize) * vec2(1.0, inTexCoord.z);
    vec2 corner = inTexCoord.xy * (1.0 + margin);
    vec3 point = inPosition;
    point.xz += corner.x * inTexCoord2.xy + corner.y * inTexCoord2.zw;
    gl_Position = g_ViewProjectionMatrix * vec4(point, 1.0);
    vOutline = vec3(corner.x, corner.y * inTexCoord.z, inTexCoord.w);

    vec3 light = ambientLight(point, vec3(0.0, 1.0, 0.0));
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 towards;
        vec3 arriving = reach(i, point, towards);
        light += arriving * max(towards.y, 0.0);
    }
    vColour = vec4(forDisplay(toLinear(inColor.rgb) * light), inColor.a);
}
