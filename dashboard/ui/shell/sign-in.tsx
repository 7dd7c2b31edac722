import { useMutation, useMutationState } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { SignedIn } from '../../contract/index.ts';
import icon from '../icon.svg';
import { api, hasStatus, queryClient, SIGN_IN_KEY } from '../lib/api.ts';
import { t } from '../lib/i18n.ts';
import { Form, Input } from '../parts/form.tsx';
import { useTitle } from '../parts/layout.tsx';
import { Preferences } from './preferences.tsx';

const attempt = {
  mutationKey: SIGN_IN_KEY,
  mutationFn: (token: string) => api('POST /auth/session', { body: { token } }),
  onSuccess: (signedIn: SignedIn) => queryClient.setQueryData(SIGN_IN_KEY, signedIn),
};

/** The token of a sign-in link, or the text itself if it is not one. */
function tokenIn(text: string): string {
  const token = /#token=(.*)$/.exec(text)?.[1];
  if (token === undefined) return text;
  // Unlike in a form, a plus sign in a fragment is itself.
  return new URLSearchParams(`token=${token.replaceAll('+', '%2B')}`).get('token') ?? '';
}

/** Signs in with the link's token if there is one, and takes that out of the address and the history. */
export async function currentSignIn(): Promise<SignedIn | null> {
  if (location.hash.startsWith('#token=')) {
    const token = tokenIn(location.hash);
    history.replaceState(null, '', location.pathname + location.search);
    // Run as a mutation, so that the form can say why it failed.
    const viaLink = queryClient.getMutationCache().build(queryClient, attempt);
    const signedIn = await viaLink.execute(token).catch(() => undefined);
    if (signedIn) return signedIn;
  }
  return api('GET /auth/session').catch((error) => {
    if (hasStatus(error, 401)) return null;
    throw error;
  });
}

function explained(error: Error | null): Error | null {
  if (hasStatus(error, 401)) return new Error(t('signIn.wrong'));
  return hasStatus(error, 429) ? new Error(t('signIn.wait')) : error;
}

export function SignIn(): ReactNode {
  useTitle(t('signIn.submit'));
  const { mutate, isPending } = useMutation(attempt);
  const error = useMutationState({ filters: { mutationKey: SIGN_IN_KEY } }).at(-1)?.error ?? null;
  return (
    <main className="sign-in">
      <div className="card stack">
        <img src={icon} alt="" width={48} height={48} />
        <div>
          <h1>{t('signIn.title')}</h1>
          <p className="muted">{t('signIn.text')}</p>
        </div>
        <Form
          submit={t('signIn.submit')}
          state={{ isPending, error: explained(error) }}
          onSubmit={({ token = '' }) => mutate(tokenIn(token))}
        >
          <Input
            label={t('signIn.token')}
            name="token"
            type="password"
            autoComplete="current-password"
            required
            autoFocus
          />
        </Form>
        <p className="muted fine">{t('signIn.hint')}</p>
      </div>
      <div className="row">
        <Preferences />
      </div>
    </main>
  );
}
