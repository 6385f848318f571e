uniform vec3 g_CameraPosition;
uniform sampler2D m_Panorama;
uniform vec3 m_Layout;
uniform float m_Opacity;

in vec3 vPosition;

out vec4 outColour;

// Metres from the middle of the room. All that stands up is taken to be this far off, and the rest to lie on the ground.
const float DISTANCE = 14.0;
const float TURN = 6.2831853;

void main() {
    vec3 sight = vPosition - g_CameraPosition;
    sight /= length(sight.xz) + 1e-6;
    float passed = dot(vPosition.xz, sight.xz);
    float toRim = sqrt(max(0.0, passed * passed + DISTANCE * DISTANCE - dot(vPosition.xz, vPosition.xz))) - passed;
    float toGround = max(vPosition.y, 0.0) / max(-sight.y, 1e-6);
    vec3 seen = vPosition + sight * min(toRim, toGround);
    float slope = (seen.y - m_Layout.x) / length(seen.xz);
    vec2 place = vec2(atan(seen.x, seen.z) / TURN + 0.5, (slope - m_Layout.y) / (m_Layout.z - m_Layout.y));
    outColour = vec4(textureLod(m_Panorama, place, 0.0).rgb, m_Opacity);
}
