import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';

function saveThroughLink(file: Blob, fileName: string): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  // Safari reads the address only after its user has answered a prompt.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** The sheet opens only just after a tap, which a long export outlasts. The file then waits behind a button. */
function share(file: File, titleIfRefused = `${file.name} is ready`): void {
  navigator.share({ files: [file] }).catch((error: unknown) => {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (wasCancelled) return;
    const shareNow = (): void => {
      share(file, `${file.name} could not be handed over. Please try again.`);
      notifications.hide(notice);
    };
    const notice = notifications.show({
      title: titleIfRefused,
      message: (
        <Button mt="xs" onClick={shareNow}>
          Save or share
        </Button>
      ),
      autoClose: false,
      withBorder: true,
    });
  });
}

/** Hands a file to the user. An app that is installed on an iPad would show a download in place of itself, with no way back. */
export function download(file: Blob, fileName: string): void {
  if (Reflect.get(navigator, 'standalone') === true) share(new File([file], fileName, { type: file.type }));
  else saveThroughLink(file, fileName);
}
