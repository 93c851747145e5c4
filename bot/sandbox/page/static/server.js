// Talking to the sandbox's own server.

export async function post(action, body) {
  const response = await fetch(`/page/${action}`, {
    method: "POST",
    body: body instanceof File ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("Not sent: the sandbox has stopped.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function watch(onWorld, onClose) {
  const socket = new WebSocket(`ws://${location.host}/page/feed`);
  socket.onmessage = (event) => onWorld(JSON.parse(event.data));
  socket.onclose = onClose;
}
