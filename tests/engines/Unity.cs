// A stand-in for the few parts of Unity that the exported scripts use. Every collider is an upright box.
using System;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace UnityEngine {
    public struct Vector2 {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static readonly Vector2 zero = new Vector2(0, 0), right = new Vector2(1, 0), up = new Vector2(0, 1);
        public float magnitude => Mathf.Sqrt(Dot(this, this));
        public Vector2 normalized => magnitude > 1e-5f ? this / magnitude : zero;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator *(Vector2 a, float k) => new Vector2(a.x * k, a.y * k);
        public static Vector2 operator /(Vector2 a, float k) => new Vector2(a.x / k, a.y / k);
        public static Vector2 operator *(float k, Vector2 a) => a * k;
        public static Vector2 operator -(Vector2 a) => a * -1;
        public static Vector2 operator -(Vector2 a, Vector2 b) => a + -b;
        public static bool operator ==(Vector2 a, Vector2 b) => Distance(a, b) < 1e-5f;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
        public static Vector2 Perpendicular(Vector2 v) => new Vector2(-v.y, v.x);
        public static Vector2 Reflect(Vector2 v, Vector2 normal) => v - 2 * Dot(v, normal) * normal;
        public static Vector2 ClampMagnitude(Vector2 v, float most) => v.magnitude > most ? v.normalized * most : v;
        public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => a + (b - a) * Mathf.Lerp(0, 1, t);
        public static Vector2 MoveTowards(Vector2 a, Vector2 b, float most) =>
            Distance(a, b) <= Math.Max(most, 0) ? b : a + (b - a) / Distance(a, b) * most;
    }

    public struct Vector3 {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(0, 0, a.x * b.y - a.y * b.x);
    }

    public struct Quaternion {
        public float degrees;
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { degrees = z };
        public static Vector3 operator *(Quaternion turn, Vector3 v) =>
            (Vector2)v * Mathf.Cos(turn.degrees * Mathf.Deg2Rad) + Vector2.Perpendicular(v) * Mathf.Sin(turn.degrees * Mathf.Deg2Rad);
    }

    public static class Mathf {
        public const float Deg2Rad = (float)Math.PI / 180, Rad2Deg = 1 / Deg2Rad;
        public static float Sqrt(float x) => (float)Math.Sqrt(x);
        public static float Exp(float x) => (float)Math.Exp(x);
        public static float Pow(float x, float y) => (float)Math.Pow(x, y);
        public static float Sin(float x) => (float)Math.Sin(x);
        public static float Cos(float x) => (float)Math.Cos(x);
        public static float Tan(float x) => (float)Math.Tan(x);
        public static float Asin(float x) => (float)Math.Asin(x);
        public static float Acos(float x) => (float)Math.Acos(x);
        public static float Atan(float x) => (float)Math.Atan(x);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Floor(float x) => (float)Math.Floor(x);
        public static float Abs(float x) => Math.Abs(x);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Repeat(float x, float length) => x - Floor(x / length) * length;
        public static float Lerp(float a, float b, float t) => a + (b - a) * Min(Max(t, 0), 1);
        public static float MoveTowards(float a, float b, float most) => Abs(b - a) <= most ? b : a + (b < a ? -most : most);
    }

    public class Transform {
        public Vector3 position;
        public Quaternion rotation;
        public Vector3 right => rotation * Vector2.right;
    }

    public class MonoBehaviour {
        public Transform transform = new Transform();
        public object gameObject;
        public bool isDestroyed;
        protected void Destroy(object what) => isDestroyed = true;
        protected T GetComponent<T>() where T : Rigidbody2D, new() => new T { transform = transform };
    }

    public class RequireComponent : Attribute { public RequireComponent(Type type) {} }
    public enum RigidbodyType2D { Dynamic, Kinematic }
    public struct ContactFilter2D {}
    public struct RaycastHit2D { public Vector2 normal; public float distance; }
    public static class Time { public const float fixedDeltaTime = 1f / 60; }

    public class Rigidbody2D {
        // With the gap that the script keeps, this is as wide as Quiver's player.
        const float Half = 0.39f;
        public Transform transform;
        public RigidbodyType2D bodyType;
        public Vector2 position { get => transform.position; set => transform.position = new Vector3(value.x, value.y, transform.position.z); }
        public float rotation { set => transform.rotation.degrees = value; }

        // Only along an axis.
        public int Cast(Vector2 way, ContactFilter2D filter, RaycastHit2D[] results, float distance) {
            var count = 0;
            foreach (var wall in Plan.Walls) {
                Vector2 half = new Vector2(wall[2], wall[3]) / 2, gap = new Vector2(wall[0], wall[1]) + half - position;
                Func<Vector2, float> reach = axis => Mathf.Abs(Vector2.Dot(half, axis)) + Half;
                var (across, ahead) = (Vector2.Perpendicular(way), Vector2.Dot(gap, way) - reach(way));
                if (Mathf.Abs(Vector2.Dot(gap, across)) < reach(across) && ahead >= 0 && ahead <= distance) {
                    results[count++] = new RaycastHit2D { normal = -way, distance = ahead };
                }
            }
            return count;
        }
    }

    // Each input system exists only while it is switched on, so a script that used the other would not compile.
#if ENABLE_INPUT_SYSTEM
    namespace InputSystem {
        public enum Key { W, A, S, D, Q, E, Space, Enter, LeftShift, RightShift, UpArrow, DownArrow, LeftArrow, RightArrow, PageUp, PageDown }
        public class Control { public bool isPressed; public Vector2 ReadValue() => Vector2.zero; }
        public class Gamepad { public static Gamepad current; public Control leftStick; }
        public class Keyboard {
            public static Keyboard current = new Keyboard();
            public Control this[Key key] => new Control { isPressed = Driver.IsDown(key.ToString()) };
        }
    }
#else
    public enum KeyCode { Q, E, LeftShift }
    public static class Input {
        static float Of(string key) => Driver.IsDown(key) ? 1 : 0;
        public static bool GetKey(KeyCode key) => Driver.IsDown(key.ToString());
        public static bool GetButton(string name) => name == "Jump" && Driver.IsDown("Space");
        public static float GetAxisRaw(string name) => name == "Horizontal" ? Of("D") - Of("A") : Of("W") - Of("S");
    }
#endif
}

// Runs each script of the generated class Plan, and prints where it is after each frame.
static class Driver {
    static readonly string[] Names = { "up", "left", "down", "right", "jump", "dash", "turn_left" };
    static readonly string[] Keys = { "W", "A", "S", "D", "Space", "LeftShift", "Q" };
    static string held;

    public static bool IsDown(string key) => Keys.Contains(key) && held.Split(' ').Contains(Names[Array.IndexOf(Keys, key)]);

    static void Call(object script, string name) =>
        script.GetType().GetMethod(name, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(script, null);

    static void Main() {
        System.Threading.Thread.CurrentThread.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture;
        for (var index = 0; index < Plan.Scripts.Length; index++) {
            var (script, target) = (Plan.Scripts[index], new Transform { position = new Vector2(Plan.Target[0], Plan.Target[1]) });
            script.transform.position = new Vector3(Plan.Start[0], Plan.Start[1], 7);
            script.GetType().GetField("targetObject")?.SetValue(script, target);
            Call(script, "Start");
            foreach (var keys in Plan.Keys) {
                held = keys;
                target.position = (Vector2)target.position + new Vector2(Plan.Target[2], Plan.Target[3]) * Time.fixedDeltaTime;
                Call(script, "FixedUpdate");
                var at = script.transform.position;
                if (at.z != 7) throw new Exception("z was changed");
                if (script.isDestroyed) break;
                Console.WriteLine($"at {index} {at.x} {at.y} {script.transform.rotation.degrees}");
            }
        }
    }
}
